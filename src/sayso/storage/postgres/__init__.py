"""The store as a schema in PostgreSQL, which Citus may spread over several machines."""
