"""The widget that shows the service's pages, and its front end."""
