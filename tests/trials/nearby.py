#!/usr/bin/env python3
"""Finding rooms and being let in, between network namespaces and against Avahi. Arguments name some of the trials."""

import socket
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from hosts import enter_private_world, run
from neighbours import Neighbour, Output
from peer import Peer, meet
from stage import PROGRAMS, Stage, expect, processor_seconds, wait_until

LINK = "ws://127.0.0.1:4325/studio#maple-otter"
TITLE = "Zoë's 町 v1.2"


def titles(browser: Output) -> list[str]:
    return [room["title"] for room in browser.last("rooms") or []]


def stranger(machine: Neighbour, *arguments: str) -> Output:
    return machine.start(sys.executable, Path(__file__).with_name("stranger.py"), *arguments)


def edit_together(stage: Stage, host: Neighbour, guest: Neighbour, link: str) -> None:
    host.start(PROGRAMS / "diorama-relay", "--listen", "::" if ":" in host.address else "0.0.0.0", "--port", "4325")
    peers = [Peer(stage, link, via=machine.via) for machine in (host, guest)]
    meet(peers)
    peers[1].add()
    meet(peers, nodes=1)


def against_avahi(family: str, stage: Stage) -> str:
    """Both machines run Avahi, beside Diorama."""
    ada, ben = Neighbour(stage, family), Neighbour(stage, family)
    ada.start_avahi()
    ben.start_avahi()
    host = ada.probe("host", "Big studio", LINK)
    seen = ben.avahi("browse", "--parsable", "--resolve", "_diorama._tcp")
    wait_until(lambda: any(line.startswith("=") for line in seen.lines()), "Avahi resolves our room")
    fields = next(line for line in seen.lines() if line.startswith("=")).split(";")
    expect(fields[3].startswith("Big\\032studio") and fields[8] == "4325", str(fields))
    expect(fields[7] in (ada.address, ada.address.replace("fd77", "fe80")), fields[7])
    expect(all(f'"{entry}"' in fields[9] for entry in ("title=Big studio", "host=Ada", "tag=01ab")), fields[9])
    host.process.terminate()
    goodbye = wait_until(lambda: any(line.startswith("-") for line in seen.lines()), "Avahi drops our room")
    expect(goodbye < 10, "Avahi did not take our goodbye")

    published = ben.avahi("publish", "-s", "Any name", "_diorama._tcp", "99", "txtvers=1", f"TITLE={TITLE}", "host=Ben")
    # Until Avahi has stopped announcing it unasked.
    time.sleep(6)
    browsers = [ada.probe("browse"), ben.probe("browse")]
    found = wait_until(lambda: all(titles(browser) == [TITLE] for browser in browsers), "we list Avahi's room")
    room = browsers[0].last("rooms")[0]
    expect((room["host"], room["port"], room["addresses"][0].removesuffix("%eth0")) == ("Ben", 99, ben.address), room)
    published.process.terminate()
    expect(wait_until(lambda: not titles(browsers[0]), "we drop Avahi's room") < 10, "we did not take Avahi's goodbye")
    return f"each lists and drops the other's room; ours found Avahi's in {found:.2f} s"


def beside_avahi(stage: Stage) -> str:
    ada, ben = Neighbour(stage), Neighbour(stage)
    ada.start_avahi()
    ada.probe("host", TITLE, LINK)
    browser = ada.probe("browse")
    wait_until(lambda: titles(browser), "the room is listed on its own machine")
    for question, expected in ((("address", ben.address, ada.address, ada.name), socket.inet_aton(ada.address)),
                               (("rooms", ben.address), TITLE.encode())):
        asker = stranger(ben, *question)
        wait_until(partial(asker.last, "answer"), "a plain resolver is answered")
        expect(expected in bytes.fromhex(asker.last("answer")), "the answer is wrong")
    return "Avahi still gets its unicast questions, and we answer a plain resolver"


def come_in(family: str, stage: Stage) -> str:
    ada, ben = Neighbour(stage, family), Neighbour(stage, family)
    host = ada.probe("host", TITLE, LINK)
    time.sleep(5)
    guest = ben.probe("ask", TITLE)
    seconds = wait_until(lambda: guest.last("link") or guest.last("failure"), "the guest has an answer")
    expect(guest.last("link") and guest.last("code") == host.last("code"), str(guest.lines()))
    edit_together(stage, ada, ben, guest.last("link"))
    return f"found and admitted in {seconds:.2f} s, and editing through {guest.last('link').partition('#')[0]}"


def changes(stage: Stage) -> str:
    ada, ben = Neighbour(stage), Neighbour(stage)
    ben.run("ip link set eth0 down")
    host, browser = ada.probe("host", TITLE, LINK), ben.probe("browse")
    wait_until(lambda: browser.last("state") == "no network", "there is no network")
    ben.run("ip link set eth0 up")
    plugged = wait_until(lambda: titles(browser), "the room is listed")
    ada.run("ip address flush dev eth0")
    ada.run("ip address add 10.77.0.200/24 dev eth0")
    moved = wait_until(lambda: [room["addresses"] for room in browser.last("rooms")] == [["10.77.0.200"]], "it moves")
    host.process.kill()
    gone = wait_until(lambda: not titles(browser), "the room is dropped")
    expect(moved < 10 and gone < 35, "the list is slow to follow")
    return f"the list followed plugging in after {plugged:.1f} s, a move after {moved:.1f} s, a kill after {gone:.0f} s"


def blocked(stage: Stage) -> str:
    ada, behind_firewall, behind_switch = (Neighbour(stage) for _ in range(3))
    ada.probe("host", TITLE, LINK)
    behind_firewall.run("nft add table inet wall ; add chain inet wall in { type filter hook input priority 0 ; } ; "
                        "add rule inet wall in udp dport 5353 drop")
    run(f"bridge link set dev {behind_switch.name} mcast_flood off")
    for guest, state in ((behind_firewall, "blocked"), (behind_switch, "silent")):
        browser = guest.probe("browse")
        wait_until(lambda: browser.last("state") not in (None, "searching"), "the search has a result")
        expect(browser.last("state") == state and not titles(browser), str(browser.lines()))
    edit_together(stage, ada, behind_switch, LINK.replace("127.0.0.1", ada.address))
    return "a firewall and a switch are each told apart, and a link works"


def flood(stage: Stage) -> str:
    ada, ben, eve = (Neighbour(stage) for _ in range(3))
    host, browser = ada.probe("host", TITLE, LINK), ben.probe("browse")
    wait_until(lambda: titles(browser), "the room is listed")
    start = time.monotonic()
    requests = stranger(eve, "requests", ada.address, str(browser.last("rooms")[0]["ask"]))
    stranger(eve, "multicast", eve.address)
    time.sleep(10)
    guest = ben.probe("ask", TITLE)
    seconds = wait_until(lambda: guest.last("link"), "the guest is admitted")
    requests.process.kill()
    shown = {event["code"].replace(" ", "") for event in host.events("guest") if event["guest"] == "Eve"}
    expect(shown == {event["code"] for event in requests.events("code")}, "the codes differ from Python's")
    expect(0 < len(shown) <= 4 + (time.monotonic() - start) / 15, f"the host was shown {len(shown)} requests")
    share = processor_seconds(host.process) / (time.monotonic() - start)
    return (f"of {requests.last('sent')} requests the host saw {len(shown)}, and used {share:.0%} of a core; "
            f"a guest got in after {seconds:.2f} s")


FAMILIES = ("IPv4", "IPv6", "link-local")
TRIALS: dict[str, Callable[[Stage], str]] = {
    **{f"avahi-{family}": partial(against_avahi, family) for family in FAMILIES},
    "beside": beside_avahi,
    **{f"admit-{family}": partial(come_in, family) for family in FAMILIES},
    "changes": changes,
    "blocked": blocked,
    "flood": flood,
}

if __name__ == "__main__":
    expect(set(sys.argv[1:]) <= set(TRIALS), f"the trials are {', '.join(TRIALS)}")
    enter_private_world()
    for name in sys.argv[1:] or TRIALS:
        with Stage() as own_stage:
            print(f"{name}: {TRIALS[name](own_stage)}", flush=True)
