#pragma once

#include "result.h"

#include <QWidget>

namespace carillon {

/// Ask without blocking, and call `chosen` unless the user cancels.
void chooseFileToOpen(QWidget *parent, const QString &title, const QString &types,
                      const std::function<void(const QString &)> &chosen);
void chooseFileToSave(QWidget *parent, const QString &title, const QString &name,
                      const std::function<void(const QString &)> &chosen);

/// Replaces the file whole or not at all. For any thread.
Result<> saveFile(const QString &path, const std::function<Result<>(QIODevice &)> &write);
Result<> saveFile(const QString &path, const QByteArray &content);

} // namespace carillon
