// The Qt3D effect for each Style, made when it is first asked for.
#pragma once

#include "ui/viewport/gpu/Style.h"

#include <QString>

#include <map>
#include <utility>
#include <vector>

namespace Qt3DCore {
class QNode;
}

namespace Qt3DRender {
class QEffect;
class QShaderProgram;
} // namespace Qt3DRender

namespace diorama::drawing {

class Effects {
public:
    explicit Effects(Qt3DCore::QNode* owner) : m_owner(owner) {}

    Qt3DRender::QEffect* of(const Style& style);
    /// Whether any was made since this was last called.
    bool takeNew() { return std::exchange(m_hasNew, false); }
    /// For the user, if the driver has refused a shader. That is known one frame after its first use.
    QString failure() const;

private:
    Qt3DCore::QNode* m_owner;
    std::map<Style, Qt3DRender::QEffect*> m_effects;
    /// Each with the name of its fragment shader.
    std::vector<std::pair<std::string_view, const Qt3DRender::QShaderProgram*>> m_programs;
    bool m_hasNew = false;
};

} // namespace diorama::drawing
