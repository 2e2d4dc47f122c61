#include "ui/presence/Pointing.h"

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "core/scene/NodeJson.h"
#include "ui/presence/PresenceTracker.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

constexpr char pointCommand[] = "point";
constexpr std::chrono::milliseconds pointingLasts{3000};
constexpr std::chrono::milliseconds rippleFrame{30};
constexpr size_t maxFingers = 16;

} // namespace

Pointing::Pointing(PresenceTracker& presenceTracker) : m_presenceTracker(presenceTracker) {
    m_timer.callOnTimeout(this, &Pointing::tick);
    connect(&presenceTracker, &PresenceTracker::commanded, this, &Pointing::hear);
}

void Pointing::pointAt(glm::dvec3 place) {
    JsonWriter out;
    writeValue(out.beginObject().name("at"), glm::vec3(place));
    if (m_presenceTracker.roomPresence().command({}, {pointCommand, out.endObject().bytes()})) {
        show(m_presenceTracker.workspace().shared().peer(), place);
    }
}

void Pointing::hear(PeerId from, const Command& command) {
    if (command.name != pointCommand) {
        return;
    }
    readJson(command.arguments, [&](const Json& arguments) {
        if (const Json at = arguments["at"]; at.size() == 3) {
            show(from, {at.at(0).toFloat(), at.at(1).toFloat(), at.at(2).toFloat()});
        }
    });
}

void Pointing::show(PeerId peer, glm::dvec3 place) {
    if (m_fingers.size() < maxFingers || m_fingers.contains(peer)) {
        m_fingers[peer].place = place;
        m_fingers[peer].age.start();
    }
    if (!m_timer.isActive()) {
        m_timer.start(rippleFrame);
    }
}

void Pointing::tick() {
    QList<PointedSpot> spots;
    for (const auto& [peer, finger] : m_fingers) {
        const double age = double(finger.age.elapsed()) / double(pointingLasts.count());
        if (const Attendee* attendee = m_presenceTracker.find(peer); attendee && age < 1) {
            spots.append({attendee->person, finger.place, age});
        }
    }
    std::erase_if(m_fingers,
                  [](const auto& entry) { return entry.second.age.hasExpired(pointingLasts.count()); });
    if (m_fingers.empty()) {
        m_timer.stop();
        spots.clear();
    }
    m_presenceTracker.workspace().people().setSpots(spots);
}

} // namespace diorama
