#include "core/edit/rules/RoomRules.h"

#include "core/base/Bytes.h"
#include "core/base/Text.h"
#include "core/edit/bytes/ModelReader.h"
#include "core/edit/bytes/ModelWriter.h"

#include <QtEndian>

#include <algorithm>
#include <tuple>

namespace diorama {
namespace {

constexpr qsizetype roomIdBytes = 16;
constexpr qsizetype nameTagBytes = 3;

/// Names that differ only in case, spacing, accents or invisible characters count as one.
QString comparableName(const QString& name) {
    QString plain = name.normalized(QString::NormalizationForm_KD).toCaseFolded();
    plain.removeIf([](QChar letter) {
        const bool isAccent = letter.unicode() >= 0x300 && letter.unicode() < 0x370;
        return isAccent || letter.isSpace() || letter.category() == QChar::Other_Format ||
               letter.category() == QChar::Other_Control;
    });
    return plain;
}

/// Only the room puts a tag on a name.
bool isFreeOfTags(const QString& comparable) {
    return !comparable.isEmpty() && !comparable.contains(u'#');
}

QString taggedName(const QString& name, const PublicKey& key) {
    const QString tag = " #" + QString::fromLatin1(key.view().first(nameTagBytes).toByteArray().toHex());
    return name.endsWith(tag) ? name : name.left(maxPersonNameLength - tag.size()) + tag;
}

QByteArray roomIdOf(const QByteArray& nonce, const PublicKey& founder, const Person& person) {
    return secureHash(
               {"diorama room", nonce, founder.view(), toHex(person.id).toLatin1(), person.name.toUtf8()})
        .first(roomIdBytes);
}

} // namespace

RulesRef RoomRules::founded(const PublicKey& founder, const Person& person, const QByteArray& nonce) {
    return derived(nonce, {0, founder, person}, {}, {}, {});
}

RulesRef RoomRules::read(ByteReader& in) {
    const auto readIntroduction = [&in] {
        const Introduction one{
            in.choice(quint64{1} << 52), PublicKey::read(in), {in.id<PersonId>(), in.text()}};
        ByteReader::require(!one.key.isNull() && one.given.name.size() <= maxPersonNameLength);
        return one;
    };
    const QByteArray nonce = in.bytes().toByteArray();
    const Introduction founder = readIntroduction();
    QList<Introduction> introductions(in.choice(maxIntroductions));
    std::ranges::generate(introductions, readIntroduction);
    const QByteArray id = roomIdOf(nonce, founder.key, founder.given);
    QList<Ruling> rulings(in.choice(2 * maxRulings));
    std::ranges::generate(rulings, [&] { return Ruling::read(in, id); });
    ByteReader::require(nonce.size() <= 2 * roomIdBytes);
    return derived(nonce, {0, founder.key, founder.given}, introductions, rulings, ModelReader(in).seen());
}

void RoomRules::write(ByteWriter& out) const {
    const auto writeIntroduction = [&out](const Introduction& one) {
        out.count(one.version);
        out.bytes(one.key.view());
        out.id(one.given.id);
        out.text(one.given.name);
    };
    out.bytes(m_nonce);
    writeIntroduction(m_founder);
    out.count(quint64(m_introductions.size()));
    std::ranges::for_each(m_introductions, writeIntroduction);
    out.count(quint64(m_rulings.size()));
    for (const Ruling& ruling : m_rulings) {
        ruling.write(out);
    }
    const QList<EditId> taken = m_taken.latest();
    out.count(quint64(taken.size()));
    for (EditId id : taken) {
        writeEditId(out, id);
    }
}

RulesRef RoomRules::derived(QByteArray nonce, Introduction founder, QList<Introduction> introductions,
                            QList<Ruling> rulings, const Seen& taken) {
    const auto rules = std::make_shared<RoomRules>();
    rules->m_taken = taken;
    rules->m_id = roomIdOf(nonce, founder.key, founder.given);
    rules->m_nonce = std::move(nonce);
    rules->m_founder = std::move(founder);
    rules->meet(rules->m_founder);
    std::sort(introductions.begin(), introductions.end(), [](const auto& one, const auto& other) {
        return std::tuple(one.version, one.key, one.given.id, one.given.name.toStdString()) <
               std::tuple(other.version, other.key, other.given.id, other.given.name.toStdString());
    });
    for (const Introduction& introduction : std::as_const(introductions)) {
        if (rules->wouldIntroduce(introduction.key, introduction.given)) {
            rules->meet(introduction);
            rules->m_introductions.append(introduction);
        }
    }
    std::sort(rulings.begin(), rulings.end(), [](const Ruling& one, const Ruling& other) {
        return one.version != other.version ? one.version < other.version : one.signature < other.signature;
    });
    rules->m_rulings = std::move(rulings);
    rules->replayRulings();

    ByteWriter out;
    out.bytes(rules->m_id);
    for (const Ruling& ruling : std::as_const(rules->m_rulings)) {
        out.bytes(ruling.signature);
    }
    rules->m_rulingsDigest = digestOf(out.view());
    rules->write(out);
    rules->m_digest = digestOf(out.view());
    return rules;
}

void RoomRules::meet(const Introduction& introduction) {
    const Person shown = personFor(introduction.key, introduction.given, true);
    KnownPerson& known = m_known[introduction.key];
    known.id = shown.id;
    known.names.append({introduction.given.name, shown.name});
    m_ids.emplace(shown.id, introduction.key);
    if (const QString name = comparableName(shown.name); !m_names.contains(name)) {
        m_names.insert(name, introduction.key);
    }
}

void RoomRules::replayRulings() {
    // Only what was signed by someone who has ever been named an owner is kept at all.
    std::map<PublicKey, size_t> seniority{{m_founder.key, 0}};
    std::multimap<PublicKey, Ruling> depositions;
    for (const Ruling& ruling : std::exchange(m_rulings, {})) {
        const bool isRepeated = !m_rulings.isEmpty() && m_rulings.last().signature == ruling.signature;
        if (isRepeated || !seniority.contains(ruling.owner) || m_rulings.size() == 2 * maxRulings) {
            continue;
        }
        m_rulings.append(ruling);
        if (ruling.topic == Ruling::Topic::Role && ruling.role == RoomRole::Owner) {
            seniority.emplace(ruling.person, seniority.size());
        } else if (ruling.topic == Ruling::Topic::Role && seniority.contains(ruling.person) &&
                   seniority[ruling.owner] < seniority[ruling.person]) {
            depositions.emplace(ruling.person, ruling);
        }
    }
    m_roles[m_founder.key] = RoomRole::Owner;
    for (const Ruling& ruling : std::as_const(m_rulings)) {
        const auto [first, end] = depositions.equal_range(ruling.owner);
        const bool isUnheard = std::any_of(first, end, [&](const auto& entry) {
            return ruling.version > entry.second.heard && ruling.version <= entry.second.version;
        });
        if (!isUnheard && roleOf(ruling.owner) == RoomRole::Owner && apply(ruling)) {
            m_inForce.insert(ruling.signature);
        }
    }
}

bool RoomRules::apply(const Ruling& ruling) {
    switch (ruling.topic) {
    case Ruling::Topic::Role:
        if (ruling.person.isNull() || (ruling.role != RoomRole::Owner &&
                                       roleOf(ruling.person) == RoomRole::Owner && ownerCount() == 1)) {
            return false;
        }
        m_roles[ruling.person] = ruling.role;
        if (!ruling.isOn) {
            m_exempt.insert(ruling.person);
        }
        break;
    case Ruling::Topic::Newcomers:
        m_newcomers = ruling.role;
        break;
    case Ruling::Topic::OthersWatch:
        m_othersWatch = ruling.isOn;
        m_exempt.clear();
        break;
    case Ruling::Topic::WatchersLeaveNotes:
        m_watchersLeaveNotes = ruling.isOn;
        break;
    case Ruling::Topic::OwnUndoOnly:
        m_isUndoOwnOnly = ruling.isOn;
        break;
    case Ruling::Topic::Lock:
        m_locks.erase(ruling.group);
        if (ruling.isOn) {
            m_locks.emplace(ruling.group, ruling.person);
        }
        break;
    case Ruling::Topic::Secret:
        return m_moves.emplace(ruling.leftSecret, ruling).second;
    }
    return true;
}

qsizetype RoomRules::ownerCount() const {
    return std::ranges::count_if(m_roles, [](const auto& entry) { return entry.second == RoomRole::Owner; });
}

RoomRole RoomRules::roleOf(const PublicKey& key) const {
    const auto given = m_roles.find(key);
    const RoomRole role = given == m_roles.end() ? m_newcomers : given->second;
    return role == RoomRole::Editor && m_othersWatch && !m_exempt.contains(key) ? RoomRole::Watcher : role;
}

Person RoomRules::personFor(const PublicKey& key, const Person& given, bool isRecorded) const {
    Person person = given;
    if (const auto known = m_known.find(key); known != m_known.end()) {
        person.id = known->second.id;
    } else if (!isRecorded || m_ids.contains(given.id)) {
        person.id = PersonId{qFromLittleEndian<quint64>(secureHash({"diorama person", key.view()}).data())};
    }
    const QString name = comparableName(given.name);
    const PublicKey holder = m_names.value(name, isRecorded ? key : PublicKey());
    if (key.isNull() || holder != key || !isFreeOfTags(name)) {
        person.name = taggedName(given.name, key);
    }
    return person;
}

Actor RoomRules::actorFor(const PublicKey& key, const Person& given) const {
    if (const auto known = m_known.find(key); known != m_known.end()) {
        for (const auto& [name, shown] : known->second.names) {
            if (name == given.name) {
                return {key, {known->second.id, shown}, roleOf(key)};
            }
        }
    }
    return {key, personFor(key, given, wouldIntroduce(key, given)), roleOf(key)};
}

PublicKey RoomRules::keyOf(PersonId id) const {
    const auto found = m_ids.find(id);
    return found == m_ids.end() ? PublicKey() : found->second;
}

PublicKey RoomRules::keyNamed(const QString& name) const {
    return m_names.value(comparableName(name));
}

Actor RoomRules::actorOf(const PublicKey& key) const {
    const auto known = m_known.find(key);
    const Person person = known == m_known.end()
                              ? personFor(key, {{}, Text::tr("Someone")}, false)
                              : Person{known->second.id, known->second.names.first().second};
    return {key, person, roleOf(key)};
}

QList<PublicKey> RoomRules::people() const {
    // In the order in which they first came, by which windows list them.
    QList<PublicKey> keys{m_founder.key};
    std::set<PublicKey> listed{m_founder.key};
    for (const Introduction& introduction : m_introductions) {
        if (listed.insert(introduction.key).second) {
            keys.append(introduction.key);
        }
    }
    for (const auto& entry : m_roles) {
        if (!m_known.contains(entry.first)) {
            keys.append(entry.first);
        }
    }
    return keys;
}

const Ruling* RoomRules::moveFrom(Digest secret) const {
    const auto found = m_moves.find(secret);
    return found == m_moves.end() ? nullptr : &found->second;
}

QList<Ruling> RoomRules::signedBy(const KeyPair& keys, QList<Ruling> rulings) const {
    quint64 version = m_rulings.isEmpty() ? 0 : m_rulings.last().version;
    for (Ruling& ruling : rulings) {
        const auto latest = std::find_if(m_rulings.rbegin(), m_rulings.rend(), [&](const Ruling& earlier) {
            return earlier.owner == ruling.person;
        });
        ruling.version = ++version;
        ruling.heard = latest == m_rulings.rend() ? 0 : latest->version;
        ruling.owner = keys.publicKey();
        ruling.signature = keys.sign(ruling.hashFor(m_id));
    }
    return rulings;
}

Result<RulesRef> RoomRules::with(const QList<Ruling>& rulings, Seen taken) const {
    taken.addAll(m_taken);
    if (m_rulings.size() + rulings.size() > maxRulings) {
        return failure(
            Text::tr("a room holds at most %L1 decisions of its owners; share the scene as a new room")
                .arg(maxRulings));
    }
    const RulesRef next = derived(m_nonce, m_founder, m_introductions, m_rulings + rulings, taken);
    for (const Ruling& ruling : rulings) {
        const bool counts = next->m_inForce.contains(ruling.signature);
        if (!counts && ruling.topic == Ruling::Topic::Role && ruling.person == ruling.owner) {
            return failure(Text::tr("a room needs an owner, so name another one first"));
        }
        if (!counts || (ruling.topic == Ruling::Topic::Secret && moveFrom(ruling.leftSecret))) {
            return failure(Text::tr("another owner has changed the room's rules meanwhile"));
        }
    }
    return next;
}

bool RoomRules::wouldIntroduce(const PublicKey& key, const Person& given) const {
    if (key.isNull() || m_introductions.size() >= maxIntroductions) {
        return false;
    }
    const auto known = m_known.find(key);
    return known == m_known.end() || (known->second.names.size() < maxNamesOfPerson &&
                                      std::ranges::none_of(known->second.names, [&](const auto& name) {
                                          return name.first == given.name;
                                      }));
}

RulesRef RoomRules::introducing(const PublicKey& key, const Person& given) const {
    QList<Introduction> introductions = m_introductions;
    introductions.append({introductions.isEmpty() ? 1 : introductions.last().version + 1, key, given});
    return derived(m_nonce, m_founder, introductions, m_rulings, m_taken);
}

RulesRef RoomRules::joinedWith(const RoomRules& other) const {
    Seen taken = m_taken;
    taken.addAll(other.m_taken);
    return derived(m_nonce, m_founder, m_introductions + other.m_introductions, m_rulings + other.m_rulings,
                   taken);
}

} // namespace diorama
