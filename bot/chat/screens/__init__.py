"""What people read: values in, a `Screen` out. Nothing here talks to Discord."""
