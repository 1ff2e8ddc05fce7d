"""What a person could do who changed their own copy of the program."""

from game.online.sealing import Envelope


def visit_of(person):
    return person.session._visit


def key_of(person):
    return visit_of(person).post.key


def seals_of(person):
    return visit_of(person).post._seals


def send(person, to, message):
    """Rightly sealed and numbered, whatever it says."""
    post = visit_of(person).post
    post.send(key_of(to) if to else "", message)
    post.flush()
    person.world.run(0.5)


def sealed(person, to, message):
    envelope = Envelope(key_of(to) if to else "", visit_of(person).post.next_number(), message)
    return person.world.loop.run_until_complete(seals_of(person).seal(envelope))


def publish(world, topic, message):
    for broker in world.brokers.values():
        broker.publish(topic, message)
