"""Migrations run inside the write transaction that `Database` opens, which is their lock."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
