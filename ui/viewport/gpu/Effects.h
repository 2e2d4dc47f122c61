// The Qt3D effect for each Style, made when it is first asked for.
#pragma once

#include "ui/viewport/gpu/Style.h"

#include <map>
#include <utility>

namespace Qt3DCore {
class QNode;
}

namespace Qt3DRender {
class QEffect;
}

namespace diorama::drawing {

class Effects {
public:
    explicit Effects(Qt3DCore::QNode* owner) : m_owner(owner) {}

    Qt3DRender::QEffect* of(const Style& style);
    /// Whether any was made since this was last called.
    bool takeNew() { return std::exchange(m_hasNew, false); }

private:
    Qt3DCore::QNode* m_owner;
    std::map<Style, Qt3DRender::QEffect*> m_effects;
    bool m_hasNew = false;
};

} // namespace diorama::drawing
