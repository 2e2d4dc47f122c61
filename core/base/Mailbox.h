// Carries items from any thread to the event loop of one, in order. Unlike a queued signal, it lets an item
// join the one before it, so a reader that falls behind gets fewer and larger ones.
#pragma once

#include <QCoreApplication>
#include <QPointer>

#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <utility>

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
            m_mailbox.m_isWoken = false;
            m_mailbox.wake();
        }

        ~Reader() override {
            const std::lock_guard lock(m_mailbox.m_mutex);
            m_mailbox.m_reader = nullptr;
        }

    private:
        // All that wait, or a window that draws between events would fall ever further behind.
        void customEvent(QEvent* /*event*/) override {
            const QPointer<QObject> alive(this);
            for (size_t left = m_mailbox.beginTaking(); alive && left > 0; --left) {
                if (std::optional<Item> item = m_mailbox.next()) {
                    // A copy, because taking may destroy this.
                    std::function<void(Item)>{m_take}(std::move(*item));
                }
            }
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
        wake();
    }

    size_t beginTaking() {
        const std::lock_guard lock(m_mutex);
        m_isWoken = false;
        return m_items.size();
    }

    std::optional<Item> next() {
        const std::lock_guard lock(m_mutex);
        if (m_items.empty()) {
            return std::nullopt;
        }
        std::optional<Item> item(std::move(m_items.front()));
        m_items.pop_front();
        // Taking this one may run a dialog's event loop, in which the rest must go on.
        wake();
        return item;
    }

    void wake() {
        if (m_reader && !m_items.empty() && !std::exchange(m_isWoken, true)) {
            QCoreApplication::postEvent(m_reader, new QEvent(QEvent::User));
        }
    }

    std::mutex m_mutex;
    std::deque<Item> m_items;
    Reader* m_reader = nullptr;
    bool m_isWoken = false;
};

} // namespace diorama
