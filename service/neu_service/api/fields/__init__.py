"""What shapes are made of: the fields of a request, those of an answer, and pages."""
