"""Reading what is drawn inside one grid."""
