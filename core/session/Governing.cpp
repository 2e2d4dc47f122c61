#include "core/session/Governing.h"

#include "core/base/Text.h"
#include "core/edit/rules/Rights.h"
#include "core/net/Invitation.h"

#include <QtEndian>

#include <set>

namespace diorama {
namespace {

Digest digestOfSecret(const RoomRules& rules, const RoomAddress& room) {
    const QByteArray hash = secureHash({"diorama secret", rules.id(), room.secret().toUtf8()});
    return Digest{qFromLittleEndian<quint64>(hash.data())};
}

Ruling roleRuling(const PublicKey& person, RoomRole role) {
    return {.topic = Ruling::Topic::Role, .person = person, .role = role};
}

Result<Edit> settingLocks(const SharedModel& shared, const QList<Key>& groups, const PublicKey& holder,
                          bool isOn) {
    QList<Ruling> rulings;
    for (Key group : groups) {
        if (isOn && !shared.draft().scene.contains(group)) {
            return failure(
                Text::tr("only an object of the scene itself can be locked, and no part of an instance"));
        }
        rulings.append({.topic = Ruling::Topic::Lock, .person = holder, .isOn = isOn, .group = group});
    }
    return ruling(shared, rulings);
}

} // namespace

Result<Edit> ruling(const SharedModel& shared, const QList<Ruling>& rulings) {
    const RulesRef rules = shared.draft().rules;
    if (!rules || !shared.keys()) {
        return failure(Text::tr("this room has no owners"));
    }
    return checkIsOwner(rules->actorOf(shared.keys()->publicKey())).map([&] {
        return Edit(Rule{rules->id(), rules->signedBy(*shared.keys(), rulings)});
    });
}

Result<Edit> givingRole(const SharedModel& shared, const PublicKey& person, RoomRole role) {
    return ruling(shared, {roleRuling(person, role)});
}

Result<Edit> settingNewcomers(const SharedModel& shared, RoomRole role) {
    QList<Ruling> rulings;
    if (const RulesRef rules = shared.draft().rules; rules && rules->roleOfNewcomers() != role) {
        for (const PublicKey& person : rules->people()) {
            if (!rules->hasRole(person)) {
                rulings.append({.person = person, .role = rules->roleOfNewcomers(), .isOn = true});
            }
        }
    }
    rulings.append({.topic = Ruling::Topic::Newcomers, .role = role});
    return ruling(shared, rulings);
}

Result<Edit> switchingRule(const SharedModel& shared, Ruling::Topic topic, bool isOn) {
    return ruling(shared, {{.topic = topic, .isOn = isOn}});
}

Result<Edit> lockingGroups(const SharedModel& shared, const QList<Key>& groups, const PublicKey& holder) {
    return settingLocks(shared, groups, holder, true);
}

Result<Edit> unlockingGroups(const SharedModel& shared, const QList<Key>& groups) {
    return settingLocks(shared, groups, {}, false);
}

Result<Edit> removing(Session& session, const PublicKey& person) {
    const RulesRef rules = session.draft().rules;
    QList<Ruling> rulings{roleRuling(person, RoomRole::Removed)};
    if (!rules || session.role() != RoomRole::Owner) {
        return ruling(session, rulings);
    }
    if (person == session.keys()->publicKey()) {
        return failure(Text::tr("you cannot remove yourself"));
    }
    if (session.room().secret().isEmpty()) {
        return ruling(session, rulings);
    }
    if (session.status().link != Link::Connected || session.status().isJoining ||
        addressAfterMoves(session.room(), *rules, *session.keys()) != session.room()) {
        return failure(Text::tr("the others could not follow to a new link while you are offline"));
    }
    const QList<PublicKey> known = rules->people();
    std::set<PublicKey> readers(known.begin(), known.end());
    for (const PeerPresence& other : session.roomPresence().otherPeers()) {
        readers.insert(other.key);
    }
    const QByteArray secret = session.room().nextSecret(randomSecret()).toUtf8();
    Ruling move{.topic = Ruling::Topic::Secret, .leftSecret = digestOfSecret(*rules, session.room())};
    for (const PublicKey& reader : readers) {
        if (reader != person && !reader.isNull() && rules->roleOf(reader) != RoomRole::Removed) {
            move.secrets.append({reader, sealedFor(reader, secret)});
        }
    }
    return ruling(session, rulings << move);
}

RoomAddress addressAfterMoves(RoomAddress room, const RoomRules& rules, const KeyPair& keys) {
    // An owner with a changed program could lead in a circle.
    std::set<const Ruling*> followed;
    while (!room.secret().isEmpty()) {
        const Ruling* move = rules.moveFrom(digestOfSecret(rules, room));
        if (!move || !followed.insert(move).second) {
            break;
        }
        const auto own = std::ranges::find(move->secrets, keys.publicKey(), &SealedSecret::reader);
        const std::optional<QByteArray> secret =
            own == move->secrets.end() ? std::nullopt : keys.unseal(own->bytes);
        const Result<RoomAddress> next = room.withSecret(QString::fromUtf8(secret.value_or(QByteArray())));
        room = secret ? next.value_or(room) : room;
    }
    return room;
}

bool hasLeftSecret(const RoomAddress& link, const RoomRules& rules) {
    return rules.moveFrom(digestOfSecret(rules, link)) != nullptr;
}

} // namespace diorama
