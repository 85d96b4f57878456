"""Which of Discord's shards, and so which servers, a process serves."""

from dataclasses import dataclass
from itertools import groupby

MOST = 4096


@dataclass(frozen=True)
class Shards:
    ids: tuple[int, ...] = (0,)
    count: int = 1

    @classmethod
    def all_of(cls, count: int) -> "Shards":
        return cls(tuple(range(count)), count)

    @property
    def are_all(self) -> bool:
        return len(self.ids) == self.count

    def shard_of(self, guild_id: int) -> int:
        """DMs, whose guild is 0, arrive on shard 0."""
        return (guild_id >> 22) % self.count

    def serves(self, guild_id: int) -> bool:
        return self.shard_of(guild_id) in self.ids

    @property
    def in_sql(self) -> str:
        """A condition on a row's `guild_id`."""
        if self.are_all or not self.ids:
            return str(self.are_all).upper()
        return f"(guild_id >> 22) % {self.count:d} IN ({', '.join(map(str, self.ids))})"

    def __str__(self) -> str:
        runs = ([one for _place, one in run] for _gap, run in groupby(enumerate(self.ids), lambda p: p[1] - p[0]))
        return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs) + f"/{self.count}"


ALL = Shards()
