// Finds what has been worked out before by the digest of all that went into it, for as long as anything else
// holds it. Any thread may use it.
#pragma once

#include "core/base/Ids.h"

#include <QHash>

#include <memory>
#include <mutex>

namespace diorama {

template <typename T>
class WeakCache {
public:
    /// Null if it is not known.
    std::shared_ptr<const T> find(Digest digest) const {
        const std::scoped_lock lock(m_mutex);
        return m_known.value(digest).lock();
    }

    void insert(Digest digest, const std::shared_ptr<const T>& value) {
        const std::scoped_lock lock(m_mutex);
        if (m_known.size() > m_sweepAbove) {
            m_known.removeIf([](typename Known::iterator entry) { return entry->expired(); });
            m_sweepAbove = m_known.size() * 3 / 2 + 64;
        }
        m_known.insert(digest, value);
    }

private:
    using Known = QHash<Digest, std::weak_ptr<const T>>;

    mutable std::mutex m_mutex;
    Known m_known;
    qsizetype m_sweepAbove = 0;
};

} // namespace diorama
