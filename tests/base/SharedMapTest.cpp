#include "core/base/SharedMap.h"
#include "tests/support/Catch.h"

#include <QRandomGenerator>

#include <map>

namespace diorama {
namespace {

using Reference = std::map<int, int>;

bool matches(const SharedMap<int, int>& map, const Reference& reference) {
    qsizetype rank = 0;
    auto entry = map.begin();
    for (const auto& [key, value] : reference) {
        const int* found = map.find(key);
        if (entry == map.end() || entry.key() != key || *entry != value || !found || *found != value ||
            map.rankOf(key) != rank || map.at(rank).key() != key) {
            return false;
        }
        ++entry;
        ++rank;
    }
    return entry == map.end() && map.size() == rank && map.isEmpty() == reference.empty();
}

} // namespace

TEST_CASE("a shared map agrees with std::map, and its copies never change") {
    const quint32 seed = GENERATE(1, 2, 3);
    QRandomGenerator random(seed);
    SharedMap<int, int> map;
    Reference reference;
    std::vector<std::pair<SharedMap<int, int>, Reference>> copies;
    for (int round = 0; round < 24'000; ++round) {
        // It grows three levels deep, and then shrinks to a few entries.
        const int key = random.bounded(3000);
        if (random.bounded(10) < (round < 8000 ? 8 : 0)) {
            map.insert(key, round);
            reference[key] = round;
        } else {
            map.remove(key);
            reference.erase(key);
            REQUIRE_FALSE(map.find(key));
        }
        if (round % 2000 == 0) {
            copies.emplace_back(map, reference);
        }
    }
    CHECK(matches(map, reference));
    for (const auto& [copy, expected] : copies) {
        CHECK(matches(copy, expected));
    }
}

TEST_CASE("a shared map takes keys that count up or down, and empties again") {
    const int direction = GENERATE(1, -1);
    SharedMap<int, int> map;
    Reference reference;
    for (int index = 0; index < 2000; ++index) {
        map.insert(2 * index * direction, index);
        reference[2 * index * direction] = index;
    }
    CHECK(matches(map, reference));
    CHECK(map.rankOf(direction) == (direction > 0 ? 1 : 1999));

    for (const auto& entry : reference) {
        map.remove(entry.first);
    }
    CHECK(matches(map, {}));
}

} // namespace diorama
