// A channel laid over another, whose messages it may or may not understand.
// It warns when the only others in the room are ones that it does not, unless it was there before them: then
// they are the ones who mistyped, and they are warned.
#pragma once

#include "core/net/Channel.h"

#include <QTimer>

namespace diorama {

class FilteredChannel : public Channel {
    Q_OBJECT

public:
    void open() override { m_inner->open(); }
    bool isAlone() const override { return m_inner->isAlone(); }
    std::optional<std::chrono::milliseconds> roundTrip() const override { return m_inner->roundTrip(); }

protected:
    explicit FilteredChannel(std::unique_ptr<Channel> inner);

    Channel& inner() const { return *m_inner; }
    /// Called before `up`.
    virtual void begin() {}
    virtual void filter(const QByteArray& message) = 0;

    void noteUnderstood();
    void noteStranger(const QString& warning);

private:
    std::unique_ptr<Channel> m_inner;
    QTimer m_warningDelay{this};
    QString m_warning;
    bool m_hasUnderstood = false;
    bool m_wasFirst = false;
};

} // namespace diorama
