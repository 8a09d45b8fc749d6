from contextlib import closing

from storage.database import Database
from storage.queries import runs
from storage.records.runs import Usage


async def test_only_the_newest_owner_of_a_run_may_write(deployment, database_url):
    await deployment.add_cases("a")
    await deployment.run()
    with closing(Database(database_url)) as database, database.writing() as tx:
        runs.reopen(tx, 1)
        former = runs.take_over(tx, 1, owner_is_dead=False)
        assert runs.take_over(tx, 1, owner_is_dead=False) is None
        owner = runs.take_over(tx, 1, owner_is_dead=True)
        before = runs.get(tx, 1)

        assert not runs.touch(tx, 1, former, 1, Usage(agent_calls=1))
        assert runs.get(tx, 1) == before
        runs.let_go(tx, 1, former)
        assert runs.take_over(tx, 1, owner_is_dead=False) is None
        assert runs.touch(tx, 1, owner, 0, Usage())
