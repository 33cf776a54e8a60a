from tests.support.texarkana import ADA, DEALER


def test_invocation_use__tomes_no_woe_always_burns_and_once_a_session(table):
    table.do(ADA, "invoke")
    assert table.view().test.trumps == ("tomes",)
    assert table.refusal(DEALER, "invocation.set", woe=1) == "invocation.use"
    table.do(DEALER, "invocation.set", difficulty=1)
    assert table.refusal(DEALER, "encounter") == "invocation.use"
    table.win()
    assert table.hero().will == 4
    assert table.refusal(ADA, "invoke") == "invocation.use"
    table.next_session()
    assert table.refusal(ADA, "invoke") is None
