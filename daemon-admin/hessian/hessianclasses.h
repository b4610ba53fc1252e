#pragma once

#include <QLatin1StringView>

#include <array>

/// The Java classes that XXL-JOB 2.1 puts on the wire.
namespace carillon::hessian {

inline constexpr QLatin1StringView request("com.xxl.rpc.remoting.net.params.XxlRpcRequest");
inline constexpr QLatin1StringView response("com.xxl.rpc.remoting.net.params.XxlRpcResponse");
inline constexpr QLatin1StringView javaClass("java.lang.Class");
inline constexpr QLatin1StringView outcome("com.xxl.job.core.biz.model.ReturnT");
inline constexpr QLatin1StringView trigger("com.xxl.job.core.biz.model.TriggerParam");
inline constexpr QLatin1StringView logLines("com.xxl.job.core.biz.model.LogResult");
inline constexpr QLatin1StringView registration("com.xxl.job.core.biz.model.RegistryParam");
inline constexpr QLatin1StringView result("com.xxl.job.core.biz.model.HandleCallbackParam");

inline constexpr std::array allClasses{request, response, javaClass, outcome, trigger, logLines, registration, result};

} // namespace carillon::hessian
