from tests.games.shadows.playing import town


def test_scene_cast_gives_each_actor_a_card_or_an_incidental_character():
    t = town()
    t.do("Ann", "scene.frame", cards=["Tony", "Jenny"], audience=["Di"])
    t.do("Ann", "scene.cast", role_Ann="Jenny", role_Bo="incidental", role_Cy="Tony")
    t.do("Bo", "scene.role", name="the barman")
    assert [it.name for it in t.view().scene.roles] == ["Jenny", "the barman", "Tony"]
