# It writes only views, so it takes no tool of another server.
servers: []
