package dev.backtrack;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import io.restassured.response.Response;
import io.restassured.response.ValidatableResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;

/** Requests as the tests send them. */
public final class Http {
    /** Unlike RestAssured, this client adds no Accept headers and unpacks nothing. */
    public static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private Http() {}

    public static Response get(String path) {
        return given().urlEncodingEnabled(false).get(path);
    }

    /** Posts as plain curl does, with the body labelled as a form. */
    public static Response post(String path, String body) {
        return given().urlEncodingEnabled(false)
                .contentType("application/x-www-form-urlencoded; charset=UTF-8")
                .body(body)
                .post(path);
    }

    public static ValidatableResponse ok(Response response) {
        assertThat(response.statusCode()).as(response::asString).isEqualTo(200);
        return response.then();
    }

    /** Asserts that the reply is that problem, and returns its detail. */
    public static String problem(Response response, int status, String code) {
        assertThat(response.statusCode()).as(response::asString).isEqualTo(status);
        response.then().contentType("application/problem+json").body("code", equalTo(code));
        assertThat(response.asString()).doesNotContain("Exception", "java.");
        return response.path("detail");
    }

    /** Sends bytes that no HTTP client would, and leaves the socket open. */
    public static Socket raw(int port, String request) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setSoTimeout(30_000);
        socket.getOutputStream().write(request.getBytes(UTF_8));
        return socket;
    }

    public static String rawPost(String path, String body) {
        return "POST " + path + " HTTP/1.1\r\nHost: test\r\nContent-Length: " + body.length() + "\r\n\r\n" + body;
    }

    /** Asks the service to close after its reply, so that {@link #readAll} ends. Headers are whole lines. */
    public static String rawHead(String method, String path, String... headers) {
        StringBuilder head =
                new StringBuilder(method + " " + path + " HTTP/1.1\r\nHost: test\r\nConnection: close\r\n");
        for (String header : headers) {
            head.append(header).append("\r\n");
        }
        return head + "\r\n";
    }

    public static String readAll(Socket socket) throws IOException {
        return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }

    /** The status line and the headers. The body stays unread. */
    public static String readHead(Socket socket) throws IOException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            int next = socket.getInputStream().read();
            assertThat(next).as("the byte after '%s'", head).isNotNegative();
            head.append((char) next);
        }
        return head.toString().strip();
    }

    public static void closeAll(List<Socket> sockets) throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    /** A request for {@link #CLIENT}. */
    public static HttpRequest.Builder request(int port, String path) {
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                .timeout(Duration.ofSeconds(60));
    }

    public static HttpResponse<String> send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }
}
