// The room's title, who is in it, and what one shows them.
#pragma once

#include <QWidget>

namespace diorama {

class Following;
class PresenceTracker;
class Presenting;

class PeoplePanel : public QWidget {
    Q_OBJECT

public:
    /// The workspace must have the actions `people.present` and `people.watch`.
    PeoplePanel(PresenceTracker& presenceTracker, Following& following, Presenting& presenting);
};

} // namespace diorama
