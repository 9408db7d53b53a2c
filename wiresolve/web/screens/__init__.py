"""What each screen of the app may ask of the library: a module each, with its `CALLS`."""
