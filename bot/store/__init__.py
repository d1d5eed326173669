"""All SQL: the two database drivers, the numbered migrations and the queries written once for both."""
