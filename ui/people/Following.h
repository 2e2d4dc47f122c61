// Going to someone's view, and staying with it. Nothing here moves the camera unless its owner has asked.
#pragma once

#include "ui/people/live/Glide.h"

#include <QDeadlineTimer>

namespace diorama {

class Gathering;

class Following : public QObject {
public:
    explicit Following(Gathering& gathering);

    void goTo(const Viewpoint& view);
    /// These two say so if the person does not show their view.
    void goTo(PeerId peer);
    void follow(PeerId peer);
    void stop();

private:
    std::optional<Gaze> gazeOrComplaint(PeerId peer);
    void keepUp();
    void hearNav(PeerId from, const Nav& nav);

    Gathering& m_gathering;
    Glide m_glide;
    /// Of the one who is followed. A script may have none, and steer by `nav`.
    std::optional<Gaze> m_gaze;
    Letter<Nav> m_offered;
    QDeadlineTimer m_nextOffer{0};
};

} // namespace diorama
