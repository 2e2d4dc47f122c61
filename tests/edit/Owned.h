// A Model with owners, and the people who edit it. Every Edit goes by way of its JSON.
#pragma once

#include "core/edit/Invariants.h"
#include "core/edit/Premise.h"
#include "core/edit/json/EditJson.h"
#include "core/edit/rules/RoomRules.h"
#include "tests/edit/Author.h"
#include "tests/support/Catch.h"

namespace diorama::test {

struct Signer {
    Signer(quint64 peer, const QString& name)
        : last{PeerId{peer}, 0}, person{PersonId{peer}, name},
          keys(KeyPair::fromSeed(QByteArray::number(peer))) {}

    Outcome operator()(Model& model, const Edit& edit) {
        ++last.number;
        const Submission made{.id = last, .author = person, .edit = edit, .signer = key()};
        Submission sent = submissionFromJson(toJson(reworkedFor(model, made))).value();
        sent.signer = key();
        return checkedUpdate(model, sent);
    }
    Outcome rules(Model& model, const Ruling& ruling) {
        return (*this)(model, Rule{model.rules->id(), model.rules->signedBy(keys, {ruling})});
    }
    const PublicKey& key() const { return keys.publicKey(); }

    EditId last;
    Person person;
    KeyPair keys;
};

/// The street, which Ada owns.
struct OwnedStreet {
    OwnedStreet() {
        model.rules = RoomRules::founded(ada.key(), ada.person, "street");
        ben(model, Rule());
        cy(model, Rule());
    }

    Model model = street();
    Signer ada{1, "Ada"};
    Signer ben{2, "Ben"};
    Signer cy{3, "Cy"};
};

} // namespace diorama::test
