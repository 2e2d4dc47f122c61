// What the tools, the viewport and the panels need to know of the room's other people, and of one's own part.
#pragma once

#include "core/authoring/Motion.h"
#include "core/edit/EditId.h"
#include "core/scene/Node.h"
#include "ui/workspace/Figure.h"
#include "ui/workspace/Viewpoint.h"

#include <QColor>
#include <QHash>
#include <QObject>

#include <array>

namespace diorama {

/// They read on both themes and under white text, and none is the orange of one's own selection.
inline constexpr std::array<QRgb, 10> personColors{0xe0565b, 0x2699d6, 0x6da32b, 0xb262dd, 0xb8920f,
                                                   0x14a3a0, 0xd957ae, 0x6f74ee, 0x27a567, 0xa87c5a};

/// Another person, as they are drawn just now.
struct Other {
    PeerId peer{};
    Person person;
    std::optional<Viewpoint> view;
    /// Their word, so a key may name no node.
    QList<Key> selection;
    QList<Key> dragged;
    /// While they walk.
    std::optional<Figure> figure;
    /// The instances whose prefabs they are editing in place, outermost first.
    QList<Key> opened;

    bool operator==(const Other&) const = default;
};

/// Someone has selected a node, or drags it.
struct PersonClaim {
    /// An index into `others()`.
    qsizetype other = 0;
    bool isDrag = false;
};

struct PointedSpot {
    Person person;
    glm::dvec3 place{0};
    /// From 0, when it is new, to 1, when it goes.
    double age = 0;
};

/// On one line, and never empty.
QString shownName(const Person& person);

class People : public QObject {
    Q_OBJECT

public:
    bool isWatching() const { return m_isWatching; }
    void setWatching(bool isWatching);
    /// One only watches, or looks at an earlier step.
    bool isReadOnly() const { return m_isWatching || m_isInPast; }
    void setInPast(bool isInPast);
    /// Ask before an edit begins: a no is explained to the person.
    bool allowsEditing();

    /// The same for a note or a reply, which a watcher may be allowed.
    bool allowsNotes() { return mayLeaveNotes() || allowsEditing(); }
    /// Whether one is a watcher by one's role, and may leave notes.
    bool mayLeaveNotes() const { return m_mayLeaveNotes && !m_isInPast; }
    void setMayLeaveNotes(bool mayLeaveNotes) { m_mayLeaveNotes = mayLeaveNotes; }
    bool asksToEdit() const { return m_asksToEdit; }
    void setAsksToEdit(bool asks);

    /// Whether one's selection and view leave the window.
    bool showsMe() const { return m_showsMe; }
    void setShowsMe(bool showsMe);

    /// Everyone in the room, in an order that all agree on. Each has a colour of their own from day to day,
    /// and takes a free one while someone earlier in the list has that.
    void setPresent(const QList<Person>& people);
    /// The authors of the changes that are marked. They get free colours too, after those who are present.
    void setMarkedAuthors(const QList<Person>& people);
    /// An index into `personColors`.
    size_t shadeOf(const Person& person) const;
    QColor colorOf(const Person& person) const { return personColors.at(shadeOf(person)); }

    const QList<Other>& others() const { return m_others; }
    void setOthers(QList<Other> others);
    /// A drag wins over a selection.
    const QHash<Key, PersonClaim>& claims() const { return m_claims; }
    /// Who drags one of these nodes, or one above or under them. Null if nobody does.
    const Other* draggerOf(const Scene& scene, const QList<Key>& keys) const;

    /// Zero for nobody.
    PeerId followed() const { return m_followed; }
    void setFollowed(PeerId peer);

    const QList<PointedSpot>& spots() const { return m_spots; }
    void setSpots(QList<PointedSpot> spots);

signals:
    void watchingChanged();
    void editingRefused();
    void readOnlyChanged();
    void refusedInPast();
    void showsMeChanged();
    void asksToEditChanged();
    void followedChanged();
    /// The claims, or the colours.
    void claimsChanged();
    /// Anything that is drawn of the others.
    void changed();
    /// The tools tell of one's own drag. `isKept` says that its Edit has been submitted.
    void dragged(const QList<diorama::Key>& keys, bool duplicates, const diorama::Motion& motion);
    /// And of one's own stroke on a terrain, as far as it has come. It ends with `dropped` too.
    void stroked(const diorama::Node& stroke);
    void dropped(bool isKept);

private:
    void shareOutShades();

    bool m_isWatching = false;
    bool m_isInPast = false;
    bool m_showsMe = false;
    QList<Person> m_present;
    QList<Person> m_markedAuthors;
    bool m_mayLeaveNotes = false;
    bool m_asksToEdit = false;
    QList<std::pair<Person, size_t>> m_shades;
    QList<Other> m_others;
    QHash<Key, PersonClaim> m_claims;
    PeerId m_followed{};
    QList<PointedSpot> m_spots;
};

} // namespace diorama
