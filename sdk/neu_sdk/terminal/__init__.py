"""What commands print, and the flags that they share."""
