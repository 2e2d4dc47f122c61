// One decision of an owner's. It is signed, so anyone may carry it from one copy of the room to another.
#pragma once

#include "core/base/Ids.h"
#include "core/edit/rules/Signing.h"
#include "core/scene/Key.h"

#include <QList>

#include <string_view>

namespace diorama {

class ByteWriter;

enum class RoomRole : quint8 { Owner, Editor, Watcher, Removed };

/// As scripts spell it.
std::string_view nameOf(RoomRole role);

struct SealedSecret {
    PublicKey reader;
    QByteArray bytes;
};

struct Ruling {
    enum class Topic : quint8 {
        /// `person` has `role`. If it `isOn`, that is only put on record, and they still watch with the
        /// others.
        Role,
        /// Those who have been given no role have `role`.
        Newcomers,
        /// While it `isOn`, all but the owners watch, until they are given a role.
        OthersWatch,
        WatchersLeaveNotes,
        OwnUndoOnly,
        /// While it `isOn`, only owners and `person`, who may be nobody, change `group`.
        Lock,
        /// Whoever uses the secret that `leftSecret` stands for goes on to the one in `secrets`.
        Secret,
    };

    Topic topic = Topic::Role;
    PublicKey person;
    RoomRole role = RoomRole::Editor;
    bool isOn = false;
    Key group = noKey;
    Digest leftSecret{};
    QList<SealedSecret> secrets;

    /// The rest is set by `RoomRules::signedBy`. This is higher than that of any ruling that its owner knew.
    quint64 version = 0;
    /// The version of the latest ruling by `person` that its owner knew.
    quint64 heard = 0;
    PublicKey owner;
    QByteArray signature;

    QByteArray hashFor(QByteArrayView roomId) const;
    void write(ByteWriter& out) const;
    /// It fails unless the signature holds for that room.
    static Ruling read(ByteReader& in, QByteArrayView roomId);
};

} // namespace diorama
