#include "core/base/Mailbox.h"

#include "tests/support/Catch.h"

namespace diorama::test {

TEST_CASE("a reader that has been busy gets all that waits in one go, and what comes meanwhile in the next") {
    Mailbox<int> mailbox;
    QList<int> taken;
    const Mailbox<int>::Reader reader(mailbox, [&](int item) {
        taken.append(item);
        mailbox.post(item + 10);
    });
    mailbox.post(1);
    mailbox.post(2);
    QCoreApplication::sendPostedEvents();
    CHECK(taken == QList{1, 2});
    QCoreApplication::sendPostedEvents();
    CHECK(taken == QList{1, 2, 11, 12});
}

TEST_CASE("items keep coming, in order, while taking one runs a dialog's event loop") {
    Mailbox<int> mailbox;
    QList<int> taken;
    const Mailbox<int>::Reader reader(mailbox, [&](int item) {
        taken.append(item);
        if (item == 1) {
            QCoreApplication::sendPostedEvents();
            CHECK(taken == QList{1, 2, 3});
        }
    });
    for (int item : {1, 2, 3}) {
        mailbox.post(item);
    }
    QCoreApplication::sendPostedEvents();
    CHECK(taken == QList{1, 2, 3});
}

TEST_CASE("taking an item may destroy the reader") {
    Mailbox<int> mailbox;
    QList<int> taken;
    std::optional<Mailbox<int>::Reader> reader;
    reader.emplace(mailbox, [&](int item) {
        taken.append(item);
        reader.reset();
    });
    mailbox.post(1);
    mailbox.post(2);
    QCoreApplication::sendPostedEvents();
    CHECK(taken == QList{1});
}

} // namespace diorama::test
