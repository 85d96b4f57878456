from engines.tables.stored.figures import Figures, best_first, rating


def test_the_leaderboard_has_rated_players_by_their_rating_and_then_the_others_by_wins():
    def player(name, **figures):
        return Figures(1, "game", 1, name, **figures)

    ranked = [
        player("steady", rated=9, mu=24, sigma=2),
        player("promising", rated=1, mu=35, sigma=8),
        player("weak", rated=5, mu=10, sigma=5, wins=99),
        player("quick", wins=3, games=3),
        player("slow", wins=3, games=8),
        player("winless", games=1),
    ]
    assert best_first(ranked[::-1]) == ranked
    assert [rating(figures) for figures in ranked[:4]] == [1720, 1440, 800, 1000]
