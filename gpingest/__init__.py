"""Read puzzle booklets, solve them and prove each solution unique."""
