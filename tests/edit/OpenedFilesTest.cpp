// Meetings with a file that is newer than those who meet it, or that no history explains.
#include "tests/edit/Apart.h"

#include <deque>

namespace diorama::test {
namespace {

/// Ada has made One, Two and Three, and Ben has left with them.
struct WithFiles : Apart {
    WithFiles() {
        quint64 key = 0;
        for (const char* name : {"One", "Two", "Three"}) {
            ada(adas, adding(box(++key, name)));
        }
        offline = adas;
    }

    QStringList meetInEitherOrder() {
        if (GENERATE(false, true)) {
            std::swap(model, offline);
        }
        return rejoin();
    }

    QStringList adaReturns() {
        offline = adas;
        return rejoin();
    }

    Model adas;
    Author cy{3, "Cy"};
    static constexpr Key one{1};
    static constexpr Key two{2};
    static constexpr Key three{3};
};

} // namespace

TEST_CASE_METHOD(WithFiles, "the saver of a file returns after someone who had left before it was saved") {
    ada(adas, adding(box(4, "Four")));
    model = Model::startingFrom(adas.scene);
    const StepId last = ada(adas, adding(box(5, "Five"))).target;
    ada(adas, Checkpoint{last, "Evening"});

    CHECK(rejoin().isEmpty());
    CHECK(adaReturns().isEmpty());
    CHECK(outline(model.scene) == "One Two Three Four Five");
    CHECK(stepsOf(model.history) == stepsOf(adas.history));
    CHECK(model.history.current() == last);
    CHECK(model.history.find(last)->checkpoint == "Evening");
}

TEST_CASE_METHOD(WithFiles,
                 "a doubt stays listed while the history that explains a file begins with another") {
    Model bens = adas;
    ben(bens, adding(box(5, "Five")));
    Model early = Model::startingFrom(bens.scene);
    ben(bens, Batch{{Delete{{Key{5}}}, moving(two, {6, 0, 0})}});
    Scene byHand = bens.scene;
    byHand.put(share(box(12, "By hand")));
    Model late = Model::startingFrom(byHand);

    // Each file is worked on, and saved again for someone else.
    std::deque<Author> guests;
    const auto workOn = [&](Model& own) {
        const quint64 number = 20 + guests.size();
        guests.emplace_back(number, "Guest")(own, adding(box(number, QString::number(number))));
    };
    workOn(early);
    Model earlyCopy = Model::startingFrom(early.scene);
    workOn(late);
    model = Model::startingFrom(late.scene);
    cy.rejoin(adas, late);
    workOn(model);
    workOn(earlyCopy);

    const auto isAboutFive = [](const OpenConflict& open) { return open.conflict.node().key == Key{5}; };
    for (Model* returner : {&earlyCopy, &late, &early}) {
        cy.rejoin(*returner, model);
        CHECK(std::ranges::any_of(model.conflicts, isAboutFive));
    }
    cy.rejoin(bens, model);
    CHECK(!model.scene.contains(Key{5}));
}

TEST_CASE_METHOD(WithFiles, "a file that has a later node and lacks an earlier one has deleted it") {
    ada(adas, Delete{{two}});
    model = Model::startingFrom(adas.scene);
    CHECK(meetInEitherOrder().isEmpty());
    CHECK(outline(model.scene) == "One Three");
}

TEST_CASE_METHOD(WithFiles, "a node that a file may have deleted or never had is kept, and listed") {
    ada(adas, Batch{{Delete{{three}}, adding(box(9, "Nine"))}});
    model = Model::startingFrom(adas.scene);
    ben(offline, moving(one, {5, 0, 0}));
    ben(offline, adding(box(7, "Seven")));

    // The file has One where Ben's move found it, so Seven came later.
    CHECK(meetInEitherOrder() ==
          QStringList{"Three: is not in the file that was opened, and may have been deleted there"});
    CHECK(outline(model.scene) == "One Two Three Seven Nine");
    CHECK(worldX(one) == 5);

    if (GENERATE(false, true)) {
        useMine();
    } else {
        CHECK(adaReturns().isEmpty());
    }
    CHECK(outline(model.scene) == "One Two Seven Nine");
    CHECK(model.conflicts.isEmpty());
}

TEST_CASE_METHOD(WithFiles, "what is done to a file's nodes holds when its saver returns") {
    ada(adas, Batch{{adding(box(4, "Four")), adding(box(5, "Five"))}});
    model = Model::startingFrom(adas.scene);
    cy(model, Batch{{Delete{{Key{4}}}, naming(Key{5}, "Fifth"), moving(one, {2, 0, 0})}});
    CHECK(rejoin().isEmpty());

    CHECK(adaReturns().isEmpty());
    CHECK(outline(model.scene) == "One Two Three Fifth");
    CHECK(worldX(one) == 2);
}

TEST_CASE_METHOD(WithFiles, "of two old files neither beats the latest work") {
    model = Model::startingFrom(adas.scene);
    ada(adas, Batch{{Delete{{two}}, moving(one, {4, 0, 0})}});
    offline = Model::startingFrom(adas.scene);
    const int latest = GENERATE(4, 5);
    ada(adas, moving(one, {latest, 0, 0}));
    CHECK(meetInEitherOrder().size() == 2);

    CHECK(adaReturns().isEmpty());
    CHECK(outline(model.scene) == "One Three");
    CHECK(worldX(one) == latest);
    CHECK(model.conflicts.size() == 1);
}

TEST_CASE_METHOD(WithFiles, "work that went into both of two files does not say which is the newer") {
    ada(adas, adding(box(4, "Four")));
    const Model older = Model::startingFrom(adas.scene);
    ada(adas, Batch{{Delete{{Key{4}}}, moving(one, {5, 0, 0})}});
    model = Model::startingFrom(adas.scene);
    CHECK(rejoin().isEmpty());

    // The older file has the nodes of the steps that Ben has brought, but so has the newer.
    offline = older;
    CHECK(meetInEitherOrder() ==
          QStringList{"Four: is not in the file that was opened, and may have been deleted there"});

    CHECK(adaReturns().isEmpty());
    CHECK(outline(model.scene) == "One Two Three");
    CHECK(worldX(one) == 5);
    CHECK(model.conflicts.isEmpty());
}

TEST_CASE_METHOD(WithFiles,
                 "sides that have each taken in a file are still merged against where they parted") {
    model = adas;
    const Model file = Model::startingFrom(adas.scene);
    offline = file;
    ben(offline, adding(box(4, "Four")));
    CHECK(rejoin().isEmpty());
    // By its stamps, all of One is now new.
    cy(model, Delete{{one}});
    cy(model, undoing(model.history));
    Model cys = std::exchange(model, adas);

    ada(model, naming(one, "First"));
    offline = file;
    Author{4, "Di"}(offline, adding(box(5, "Five")));
    CHECK(Author{5, "Eve"}.rejoin(offline, model).conflicts.isEmpty());

    offline = cys;
    CHECK(meetInEitherOrder().isEmpty());
    CHECK(model.scene.size() == 5);
    CHECK(model.scene.find(one)->name == "First");
}

TEST_CASE_METHOD(WithFiles, "a scene that comes to look like the first step is not taken for its origin") {
    model = Model::startingFrom(adas.scene);
    cy(model, Delete{{two, three}});
    ada(offline, naming(two, "Second"));

    CHECK(rejoin() == QStringList{"Second: was deleted in the room, and changed here"});
    CHECK(outline(model.scene) == "One");
}

TEST_CASE_METHOD(WithFiles, "a step that replaced a file's value wins, though a second file has its result") {
    ada(adas, moving(two, {1, 0, 0}));
    Scene byHand = adas.scene;
    byHand.put(share(box(4, "By hand")));
    model = Model::startingFrom(byHand);
    ada(adas, moving(one, {4, 0, 0}));
    offline = Model::startingFrom(adas.scene);
    CHECK(rejoin().contains("One: Position is 0, 0, 0 in the room, and was 4, 0, 0 here"));

    offline = adas;
    CHECK(meetInEitherOrder().isEmpty());
    CHECK(worldX(one) == 4);
}

TEST_CASE_METHOD(WithFiles,
                 "an old file does not seed a room that has deleted it all, but another file does") {
    Scene file = adas.scene;
    ada(adas, Delete{{one, two, three}});
    CHECK_FALSE(maySeed(file, adas));
    file.put(share(box(4, "By hand")));
    CHECK_FALSE(maySeed(file, adas));
    CHECK(maySeed(street().scene, adas));
}

} // namespace diorama::test
