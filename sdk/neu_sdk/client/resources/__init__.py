"""A file for each resource of the HTTP API: its models, and its methods of `Client`.

A model's fields are named as the API's, and its annotations tell how they are decoded. A field
that a later release adds has a default, so that an older server's answers can still be read.
"""
