// Ada is in the room, which has `model`, and Ben is cut off with `offline`.
#pragma once

#include "core/edit/merge/MakeOffer.h"
#include "core/evaluate/WorldTransform.h"
#include "tests/edit/Author.h"

namespace diorama::test {

struct Apart : TwoAuthors {
    Model offline = model;
    QList<Conflict> conflicts;

    /// Returns the conflicts in words.
    QStringList rejoin() {
        const Outcome outcome = ben.rejoin(offline, model);
        REQUIRE(outcome.refusal == QString());
        REQUIRE(outcome.effect != Effect::Stale);
        REQUIRE(checkSound(model));
        REQUIRE(checkEveryStep(model));
        conflicts = outcome.conflicts;
        QStringList texts;
        for (const Conflict& conflict : std::as_const(conflicts)) {
            texts.append(conflict.text());
        }
        return texts;
    }

    void useMine() {
        REQUIRE(ben(model, Resolve::usingMine(conflicts)).effect == Effect::NewStep);
        REQUIRE(model.conflicts.isEmpty());
    }

    double worldX(Key key) const { return worldMatrix(model.scene, key)[3].x; }
};

} // namespace diorama::test
