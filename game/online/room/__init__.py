"""The room: a signed log of who is there and how the match stands, which every device keeps."""
