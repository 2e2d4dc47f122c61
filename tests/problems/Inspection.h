// A dungeon whose problems are followed from Edit to Edit.
#pragma once

#include "core/problems/Fixes.h"
#include "core/problems/ProblemFinder.h"
#include "tests/types/Dungeon.h"

#include <QTemporaryDir>

namespace diorama::test {

inline QStringList textsOf(const ProblemList& list) {
    QStringList texts;
    for (qsizetype row = 0; row < list.size(); ++row) {
        texts.append(list.textOf(list.at(row)));
    }
    return texts;
}

struct Inspection : Dungeon {
    QTemporaryDir folder;
    Blobs blobs{folder.path()};
    ProblemFinder finder{blobs};

    void startFrom(const Scene& scene) {
        ada.model = Model::startingFrom(scene);
        part();
    }

    const ProblemList& list() { return finder.followSettled(CheckedScene(ada.draft())); }
    QStringList found() { return textsOf(list()); }

    /// Of the first problem.
    ProblemFix fix() {
        REQUIRE(list().size() > 0);
        const auto offered = ProblemFixer(list(), ada.model).fixFor(list().at(0));
        REQUIRE(offered);
        return *offered;
    }

    /// Returns its label.
    QString applyFix() {
        const ProblemFix offered = fix();
        const qsizetype steps = ada.model.history.size();
        ada(offered.edit());
        CHECK(ada.model.history.size() == steps + 1);
        return offered.label;
    }

    void setValue(const QString& names, const QString& id, const QByteArray& json) {
        ada(Set{{ada.at(names).key}, Field::Properties, *Properties::fromMembers({{id, json}}), id});
    }

    void addInstances(Key prefab, int count) {
        for (int index = 1; index <= count; ++index) {
            ada(Add{{share(instanceAt(Key(500 + index), "Copy " + QString::number(index), prefab,
                                      100.0F * float(index)))}});
        }
    }
};

} // namespace diorama::test
