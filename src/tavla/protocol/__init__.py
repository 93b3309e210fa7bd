"""What a server and its clients say to each other, and what each can work out from it."""
