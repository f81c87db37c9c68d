"""Reading what is drawn in and around one grid."""
