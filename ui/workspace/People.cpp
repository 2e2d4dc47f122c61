#include "ui/workspace/People.h"

#include "core/base/Text.h"

#include <QSet>

#include <bitset>

namespace diorama {
namespace {

/// The name counts, since windows under two names on one machine have one id.
size_t usualShadeOf(const Person& person) {
    return (quint64(person.id) ^ quint64(digestOf(person.name.toUtf8()))) % personColors.size();
}

bool haveSameClaims(const Other& one, const Other& other) {
    return one.person == other.person && one.selection == other.selection && one.dragged == other.dragged &&
           one.opened == other.opened;
}

bool liesUnderAny(const Scene& scene, Key key, const QSet<Key>& tops) {
    const Node* node = scene.find(key);
    while (node && !tops.contains(node->key)) {
        node = scene.find(node->parent);
    }
    return node != nullptr;
}

} // namespace

QString shownName(const Person& person) {
    const QString name = person.name.left(maxPersonNameLength).simplified();
    return name.isEmpty() ? Text::tr("Someone") : name;
}

void People::setWatching(bool isWatching) {
    if (std::exchange(m_isWatching, isWatching) != isWatching) {
        emit watchingChanged();
        emit readOnlyChanged();
    }
}

void People::setInPast(bool isInPast) {
    if (std::exchange(m_isInPast, isInPast) != isInPast) {
        emit readOnlyChanged();
    }
}

bool People::allowsEditing() {
    if (m_isInPast) {
        emit refusedInPast();
        return false;
    }
    if (m_isWatching) {
        emit editingRefused();
    }
    return !m_isWatching;
}

void People::setAsksToEdit(bool asks) {
    if (std::exchange(m_asksToEdit, asks) != asks) {
        emit asksToEditChanged();
    }
}

void People::setShowsMe(bool showsMe) {
    if (std::exchange(m_showsMe, showsMe) != showsMe) {
        emit showsMeChanged();
    }
}

void People::setPresent(const QList<Person>& people) {
    m_present = people;
    shareOutShades();
}

void People::setMarkedAuthors(const QList<Person>& people) {
    m_markedAuthors = people;
    shareOutShades();
}

void People::shareOutShades() {
    const QList<Person> people = m_present + m_markedAuthors;
    QList<std::pair<Person, size_t>> shades;
    std::bitset<personColors.size()> taken;
    for (const Person& person : people) {
        if (std::ranges::count(shades, person, &std::pair<Person, size_t>::first) > 0) {
            continue;
        }
        size_t shade = usualShadeOf(person);
        while (taken[shade] && !taken.all()) {
            shade = (shade + 1) % personColors.size();
        }
        taken.set(shade);
        shades.append({person, shade});
    }
    if (std::exchange(m_shades, shades) != shades) {
        emit claimsChanged();
        emit changed();
    }
}

size_t People::shadeOf(const Person& person) const {
    const auto found = std::ranges::find(m_shades, person, &std::pair<Person, size_t>::first);
    return found == m_shades.end() ? usualShadeOf(person) : found->second;
}

void People::setOthers(QList<Other> others) {
    if (others == m_others) {
        return;
    }
    const bool keepsClaims =
        std::ranges::equal(std::as_const(others), std::as_const(m_others), haveSameClaims);
    m_others = std::move(others);
    if (!keepsClaims) {
        m_claims.clear();
        for (const bool isDrag : {false, true}) {
            for (qsizetype index = m_others.size() - 1; index >= 0; --index) {
                for (Key key : isDrag ? m_others.at(index).dragged : m_others.at(index).selection) {
                    m_claims.insert(key, {index, isDrag});
                }
            }
        }
        emit claimsChanged();
    }
    emit changed();
}

const Other* People::draggerOf(const Scene& scene, const QList<Key>& keys) const {
    const QSet<Key> mine(keys.begin(), keys.end());
    for (const Other& other : m_others) {
        const QSet<Key> theirs(other.dragged.begin(), other.dragged.end());
        if (!theirs.isEmpty() &&
            (std::ranges::any_of(keys, [&](Key key) { return liesUnderAny(scene, key, theirs); }) ||
             std::ranges::any_of(theirs, [&](Key key) { return liesUnderAny(scene, key, mine); }))) {
            return &other;
        }
    }
    return nullptr;
}

void People::setFollowed(PeerId peer) {
    if (std::exchange(m_followed, peer) != peer) {
        emit followedChanged();
        emit changed();
    }
}

void People::setSpots(QList<PointedSpot> spots) {
    m_spots = std::move(spots);
    emit changed();
}

} // namespace diorama
