"""What clients speak to: the HTTP routes, the socket and the page."""
