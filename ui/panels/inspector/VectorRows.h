// The rows of three numbers: position, rotation, scale, and the size in metres.
#pragma once

#include "ui/panels/inspector/FieldRow.h"
#include "ui/panels/inspector/TypedAngles.h"
#include "ui/widgets/fields/NumberField.h"

#include <array>

namespace diorama {

class VectorRow : public FieldRow {
    Q_OBJECT

public:
    VectorRow(Workspace& workspace, Field field);

protected:
    VectorRow(Workspace& workspace, Field field, const QString& label, NumberField::Style style);

    /// A change to one of the three numbers.
    struct Gesture {
        int axis;
        Adjustment adjustment;
        bool isPassing;
    };

    virtual glm::vec3 read(const Node& node) const { return node.get<glm::vec3>(field()); }
    virtual Value adjusted(const Node& node, const Gesture& gesture);
    virtual void resetAxis(int axis);
    bool present(const Nodes& samples) override;
    void presentAll(const QList<glm::vec3>& vectors);

    std::array<NumberField*, 3> m_numbers{};
};

class RotationRow : public VectorRow {
public:
    explicit RotationRow(Workspace& workspace);

private:
    glm::vec3 read(const Node& node) const override { return m_angles.of(node); }
    Value adjusted(const Node& node, const Gesture& gesture) override;
    void resetAxis(int axis) override;
    void reset() override;

    TypedAngles m_angles;
};

/// For a scale, or a shape's size.
class ScaleRow : public VectorRow {
    Q_OBJECT

public:
    ScaleRow(Workspace& workspace, Field field);

    /// With the other two in proportion, if the person has asked for that.
    glm::vec3 withAxis(glm::vec3 scale, int axis, float value) const;

private:
    Value adjusted(const Node& node, const Gesture& gesture) override;

    QToolButton* m_proportion;
};

/// Shows and sets the scale in metres, for what has no size of its own.
class SizeRow : public VectorRow {
    Q_OBJECT

public:
    SizeRow(Workspace& workspace, const ScaleRow& scale);

private:
    bool present(const Nodes& samples) override;
    Value adjusted(const Node& node, const Gesture& gesture) override;

    const ScaleRow& m_scale;
};

} // namespace diorama
