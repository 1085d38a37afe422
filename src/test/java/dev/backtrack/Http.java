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

/** Requests as the tests send them. */
public final class Http {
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
}
