// Carries items from any thread to the event loop of one, in order. Unlike a queued signal, it lets an item
// join the one before it, so a reader that falls behind gets fewer and larger ones.
#pragma once

#include <QCoreApplication>

#include <deque>
#include <functional>
#include <mutex>

namespace diorama {

template <typename Item>
class Mailbox {
public:
    /// Takes the items on the thread that it is made on, for as long as it lives.
    class Reader : public QObject {
    public:
        Reader(Mailbox& mailbox, std::function<void(Item)> take)
            : m_mailbox(mailbox), m_take(std::move(take)) {
            const std::lock_guard lock(m_mailbox.m_mutex);
            m_mailbox.m_reader = this;
            m_mailbox.wake();
        }

        ~Reader() override {
            const std::lock_guard lock(m_mailbox.m_mutex);
            m_mailbox.m_reader = nullptr;
        }

    private:
        // One item to an event, so that the order holds even if taking one runs a dialog's event loop.
        void customEvent(QEvent* /*event*/) override {
            std::unique_lock lock(m_mailbox.m_mutex);
            Item item = std::move(m_mailbox.m_items.front());
            m_mailbox.m_items.pop_front();
            m_mailbox.wake();
            lock.unlock();
            // A copy, because taking may destroy this.
            std::function<void(Item)>{m_take}(std::move(item));
        }

        Mailbox& m_mailbox;
        const std::function<void(Item)> m_take;
    };

    template <typename Kind>
    void post(Kind item) {
        const std::lock_guard lock(m_mutex);
        add(std::move(item));
    }

    /// If the last item still waits and is a `Kind` too, `join(last, item)` is called instead.
    template <typename Kind, typename Join>
    void post(Kind item, Join join) {
        const std::lock_guard lock(m_mutex);
        if (Kind* last = m_items.empty() ? nullptr : std::get_if<Kind>(&m_items.back())) {
            join(*last, std::move(item));
        } else {
            add(std::move(item));
        }
    }

private:
    template <typename Kind>
    void add(Kind item) {
        m_items.emplace_back(std::move(item));
        if (m_items.size() == 1) {
            wake();
        }
    }

    void wake() {
        if (m_reader && !m_items.empty()) {
            QCoreApplication::postEvent(m_reader, new QEvent(QEvent::User));
        }
    }

    std::mutex m_mutex;
    std::deque<Item> m_items;
    Reader* m_reader = nullptr;
};

} // namespace diorama
