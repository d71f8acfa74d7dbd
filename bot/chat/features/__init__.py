"""The commands and buttons, a module for each part of the product. Each reads, calls the service, and shows."""
