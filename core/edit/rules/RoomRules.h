// Who is who in a room with owners, and who may do what. A value that never changes, held by the Model
// outside its history.
//
// What is stored is two sets that only grow: the owners' rulings, and who has come under which name. Joining
// two copies takes the union, so it does not matter which of them is "the room". All else follows by going
// through the sets in the order of their versions:
//
// - A ruling counts if its signer is an owner at that point, and if it leaves the room an owner.
// - If an owner is deposed by one who has been an owner for longer, their rulings which that one had not
//   heard of do not count. So of two owners who depose each other while apart, the senior stays.
// - A name or a PersonId belongs to the first key that brought it. Anyone else who uses the name has a tag
//   after it, and anyone else who uses the id gets another. Both are worked out from their key.
#pragma once

#include "core/base/Result.h"
#include "core/edit/EditId.h"
#include "core/edit/merge/Stamps.h"
#include "core/edit/rules/Ruling.h"

#include <QHash>
#include <QSet>

#include <map>
#include <memory>
#include <set>

namespace diorama {

inline constexpr qsizetype maxRulings = 10'000;
/// Past either, a name is not recorded, and has a tag.
inline constexpr qsizetype maxIntroductions = 4000;
inline constexpr qsizetype maxNamesOfPerson = 8;

/// Someone as the room knows them.
struct Actor {
    PublicKey key;
    Person person;
    RoomRole role = RoomRole::Editor;
};

class RoomRules;
/// Null in a room of equals.
using RulesRef = std::shared_ptr<const RoomRules>;

class RoomRules {
public:
    /// `nonce` tells this room from the founder's others.
    static RulesRef founded(const PublicKey& founder, const Person& person, const QByteArray& nonce);
    /// It checks every signature.
    static RulesRef read(ByteReader& in);
    void write(ByteWriter& out) const;

    /// The room's identity, whatever its address and secret. Every signature is bound to it.
    const QByteArray& id() const { return m_id; }
    Digest digest() const { return m_digest; }
    /// Of the owners' part alone.
    Digest rulingsDigest() const { return m_rulingsDigest; }

    RoomRole roleOf(const PublicKey& key) const;
    /// `given` is what they call themselves.
    Actor actorFor(const PublicKey& key, const Person& given) const;
    /// These two take an id or a name as the room shows it. The key is null if there is no such person.
    PublicKey keyOf(PersonId id) const;
    PublicKey keyNamed(const QString& name) const;
    /// Under the first name that they came by.
    Actor actorOf(const PublicKey& key) const;
    /// All who have come or have been given a role.
    QList<PublicKey> people() const;

    RoomRole roleOfNewcomers() const { return m_newcomers; }
    bool doOthersWatch() const { return m_othersWatch; }
    bool mayWatchersLeaveNotes() const { return m_watchersLeaveNotes; }
    bool isUndoOwnOnly() const { return m_isUndoOwnOnly; }
    /// Each locked group, and who may change it besides the owners.
    const std::map<Key, PublicKey>& locks() const { return m_locks; }
    /// The ruling by which the room has left that secret. Null if it has not.
    const Ruling* moveFrom(Digest secret) const;
    bool hasRole(const PublicKey& key) const { return m_roles.contains(key); }

    /// Whether the room had seen the Edit when a ruling was made. Rules may reach a copy ahead of that work.
    bool hadTaken(EditId edit) const { return m_taken.has(edit); }

    /// Gives them their versions, and signs them.
    QList<Ruling> signedBy(const KeyPair& keys, QList<Ruling> rulings) const;
    /// Fails if one of them would not count. `taken` is what the room has seen by then.
    Result<RulesRef> with(const QList<Ruling>& rulings, Seen taken) const;
    /// Whether `introducing` would record anything.
    bool wouldIntroduce(const PublicKey& key, const Person& given) const;
    RulesRef introducing(const PublicKey& key, const Person& given) const;
    /// The other must have the same id.
    RulesRef joinedWith(const RoomRules& other) const;

private:
    struct Introduction {
        quint64 version = 0;
        PublicKey key;
        Person given;
    };
    struct KnownPerson {
        PersonId id{};
        /// As given, and as shown.
        QList<std::pair<QString, QString>> names;
    };

    static RulesRef derived(QByteArray nonce, Introduction founder, QList<Introduction> introductions,
                            QList<Ruling> rulings, const Seen& taken);
    void meet(const Introduction& introduction);
    void replayRulings();
    bool apply(const Ruling& ruling);
    qsizetype ownerCount() const;
    Person personFor(const PublicKey& key, const Person& given, bool isRecorded) const;

    QByteArray m_nonce;
    Introduction m_founder;
    QList<Introduction> m_introductions;
    QList<Ruling> m_rulings;
    Seen m_taken;

    QByteArray m_id;
    Digest m_digest{};
    Digest m_rulingsDigest{};
    std::map<PublicKey, KnownPerson> m_known;
    std::map<PersonId, PublicKey> m_ids;
    /// By the form in which names are compared.
    QHash<QString, PublicKey> m_names;
    std::map<PublicKey, RoomRole> m_roles;
    /// Those who have been made editors since the others began to watch.
    std::set<PublicKey> m_exempt;
    std::map<Key, PublicKey> m_locks;
    std::map<Digest, Ruling> m_moves;
    /// The signatures of the rulings that count.
    QSet<QByteArray> m_inForce;
    RoomRole m_newcomers = RoomRole::Editor;
    bool m_othersWatch = false;
    bool m_watchersLeaveNotes = false;
    bool m_isUndoOwnOnly = false;
};

} // namespace diorama
