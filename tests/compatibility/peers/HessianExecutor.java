// Stands in for an XXL-JOB 2.1.0 executor, with the real Hessian library. Hessian sends the names of packages, classes
// and fields, so those are the wire's.
package com.xxl.job.core.biz.model;

import com.caucho.hessian.io.Hessian2Input;
import com.caucho.hessian.io.Hessian2Output;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.xxl.rpc.remoting.net.params.XxlRpcRequest;
import com.xxl.rpc.remoting.net.params.XxlRpcResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.net.InetSocketAddress;
import java.net.URL;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

@SuppressWarnings("serial")
class ReturnT implements Serializable {
    int code = 200;
    String msg;
    Object content;

    static ReturnT of(int code, String msg) {
        ReturnT outcome = new ReturnT();
        outcome.code = code;
        outcome.msg = msg;
        return outcome;
    }
}

@SuppressWarnings("serial")
class TriggerParam implements Serializable {
    int jobId, executorTimeout, broadcastIndex, broadcastTotal;
    long logId, logDateTim, glueUpdatetime;
    String executorHandler, executorParams, executorBlockStrategy, glueType, glueSource;
}

@SuppressWarnings("serial")
class LogResult implements Serializable {
    int fromLineNum, toLineNum;
    String logContent;
    boolean isEnd;
}

@SuppressWarnings("serial")
class RegistryParam implements Serializable {
    String registGroup = "EXECUTOR", registryKey = "g", registryValue;
}

@SuppressWarnings("serial")
class HandleCallbackParam implements Serializable {
    long logId, logDateTim;
    ReturnT executeResult;
}

public class HessianExecutor {
    private final String admin;
    private final String token;
    private final Map<Long, TriggerParam> runs = new HashMap<>();
    private final Map<Integer, List<TriggerParam>> waiting = new HashMap<>();

    HessianExecutor(String admin, String token) {
        this.admin = admin;
        this.token = token;
    }

    /**
     * With no arguments it writes back the value on its input. Else they are the admin's URL, the token, and whether
     * to register.
     */
    public static void main(String[] arguments) throws IOException {
        if (arguments.length == 0) {
            write(new Hessian2Input(System.in).readObject(), System.out);
            return;
        }
        HessianExecutor executor = new HessianExecutor(arguments[0], arguments[1]);
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", executor::serve);
        server.start();

        RegistryParam registration = new RegistryParam();
        registration.registryValue = "127.0.0.1:" + server.getAddress().getPort();
        if (Boolean.parseBoolean(arguments[2])) {
            ReturnT reply = executor.callAdmin("registry", RegistryParam.class, registration);
            System.err.println("the admin said " + reply.code + " " + reply.msg);
        }
        System.err.println("serving at " + registration.registryValue + ";");
    }

    public ReturnT beat() {
        return new ReturnT();
    }

    public ReturnT idleBeat(int jobId) {
        return waiting.containsKey(jobId) ? ReturnT.of(500, "busy") : new ReturnT();
    }

    public ReturnT kill(int jobId) throws IOException {
        report(waiting.remove(jobId), ReturnT.of(500, "killed"));
        return new ReturnT();
    }

    public ReturnT log(long time, long logId, int fromLine) {
        TriggerParam run = runs.get(logId);
        LogResult lines = new LogResult();
        lines.fromLineNum = fromLine;
        lines.toLineNum = 1;
        lines.logContent = String.join(" ", run.glueType, run.executorBlockStrategy, "" + run.executorTimeout,
                                       run.broadcastIndex + "/" + run.broadcastTotal, "" + (time == run.logDateTim),
                                       run.executorParams)
                           + "\n";
        ReturnT reply = new ReturnT();
        reply.content = lines;
        return reply;
    }

    public ReturnT run(TriggerParam run) throws IOException {
        runs.put(run.logId, run);
        if (run.executorHandler.equals("wait"))
            waiting.computeIfAbsent(run.jobId, job -> new ArrayList<>()).add(run);
        else if (run.executorHandler.equals("echo"))
            report(List.of(run), ReturnT.of(200, run.executorParams));
        else
            return ReturnT.of(500, "no such handler");
        return new ReturnT();
    }

    /** The results share one outcome, so all but the first refer back to it. */
    private void report(List<TriggerParam> ended, ReturnT outcome) throws IOException {
        List<HandleCallbackParam> results = new ArrayList<>();
        for (TriggerParam run : ended) {
            HandleCallbackParam result = new HandleCallbackParam();
            result.logId = run.logId;
            result.logDateTim = run.logDateTim;
            result.executeResult = outcome;
            results.add(result);
        }
        callAdmin("callback", List.class, results);
    }

    private ReturnT callAdmin(String method, Class<?> type, Object parameter) throws IOException {
        XxlRpcRequest request = new XxlRpcRequest();
        request.requestId = UUID.randomUUID().toString();
        request.createMillisTime = System.currentTimeMillis();
        request.accessToken = token;
        request.className = "com.xxl.job.core.biz.AdminBiz";
        request.methodName = method;
        request.parameterTypes = new Class<?>[] {type};
        request.parameters = new Object[] {parameter};

        URLConnection connection = new URL(admin + "/api").openConnection();
        connection.setDoOutput(true);
        write(request, connection.getOutputStream());
        XxlRpcResponse response = (XxlRpcResponse) new Hessian2Input(connection.getInputStream()).readObject();
        if (!request.requestId.equals(response.requestId) || response.errorMsg != null)
            throw new IOException("the reply is not to this request");
        return (ReturnT) response.result;
    }

    private void serve(HttpExchange exchange) throws IOException {
        XxlRpcResponse response = new XxlRpcResponse();
        try {
            XxlRpcRequest request = (XxlRpcRequest) new Hessian2Input(exchange.getRequestBody()).readObject();
            response.requestId = request.requestId;
            if (!token.equals(request.accessToken))
                response.errorMsg = "The access token[" + request.accessToken + "] is wrong.";
            else if (System.currentTimeMillis() - request.createMillisTime > 180_000
                     || !request.className.equals("com.xxl.job.core.biz.ExecutorBiz"))
                response.errorMsg = "too old, or for another class";
            else
                response.result =
                    getClass().getMethod(request.methodName, request.parameterTypes).invoke(this, request.parameters);
        } catch (ReflectiveOperationException | IOException | ClassCastException problem) {
            response.errorMsg = problem.toString();
        }
        exchange.sendResponseHeaders(200, 0);
        write(response, exchange.getResponseBody());
        exchange.close();
    }

    private static void write(Object value, OutputStream stream) throws IOException {
        Hessian2Output output = new Hessian2Output(stream);
        output.writeObject(value);
        output.flush();
    }
}
