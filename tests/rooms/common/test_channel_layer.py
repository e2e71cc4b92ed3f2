from rooms.common.channel_layer import LocalChannelLayer


async def test_a_member_who_reads_nothing_keeps_no_message_from_the_rest_of_the_group():
    layer = LocalChannelLayer(capacity=1)
    stuck, reading = await layer.new_channel(), await layer.new_channel()
    for channel in (stuck, reading):
        await layer.group_add("room", channel)

    for seq in range(3):
        await layer.group_send("room", {"type": "table.moved", "seq": seq})
        assert (await layer.receive(reading))["seq"] == seq
    assert (await layer.receive(stuck))["seq"] == 0


async def test_a_closed_channel_leaves_nothing_behind():
    layer = LocalChannelLayer()
    channel = await layer.new_channel()
    await layer.group_add("room", channel)
    await layer.close_channel(channel)
    await layer.send(channel, {"type": "late"})
    await layer.group_send("room", {"type": "late"})
    assert (layer._mailboxes, layer._groups, layer._groups_of) == ({}, {}, {})
