package dev.backtrack.queens.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.backtrack.Samples;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardReaderTest {
    private static String read(String body) {
        return String.join(
                "/",
                BoardReader.read(body.getBytes(UTF_8), 4, Samples.meter())
                        .board()
                        .rows());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".Q..\n...Q\n....\n..Q.",
                ".Q.....Q......Q.",
                "# a comment\nMy board\n4\n.Q..\n...Q\n....\n..Q.\n",
                "0 1 0 0\n0 0 0 1\n0 0 0 0\n0 0 1 0",
                "_ * _ _\n_ _ _ *\n_ _ _ _\n_ _ * _",
                "* Q * *\n* * * Q\n* * * *\n* * Q *",
                "# Q # #\n# # # Q\n# # # #\n# # Q #",
                "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[ ][ ][ ][ ]\n[ ][ ][Q][ ]",
                "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [0. 0. 0. 0.]\n [0. 0. 1. 0.]]",
                "[[false,true,false,false],[false,false,false,true],[false,false,false,false],[false,false,true,false]]",
                "4 4\n.Q..\n...Q\n....\n..Q.",
                "4 . Q . .\n3 . . . Q\n2 . . . .\n1 . . Q .\n  a b c d",
                ",0,1,2,3\n0,0,1,0,0\n1,0,0,0,1\n2,0,0,0,0\n3,0,0,1,0",
                "-----------\n| . Q . . |\n| . . . Q |\n| . . . . |\n| . . Q . |\n-----------",
                "| | | | |\n|---|---|---|---|\n| |Q| | |\n| | | |Q|\n| | | | |\n| | |Q| |",
                "-Q--\n---Q\n----\n--Q-",
                "[. Q . .]\n[. . . Q]\n[. . . .]\n[. . Q .]",
                ",Q,,\n,,,Q\n,,,\n,,Q,",
                "\tQ\t\t\n\t\t\tQ\n\t\t\t\n\t\tQ\t",
                "+---+---+---+---+\n|   | Q |   |   |\n+---+---+---+---+\n|   |   |   | Q |\n|   |   |   |   |\n|   |   | Q |   |",
                "[[0,1,0,0],[0,0,0,1],[0,0,0,0],[0,0,1,0]]",
                "[\".Q..\",\"...Q\",\"....\",\"..Q.\"]",
                "{{'.','Q','.','.'},{'.','.','.','Q'},{'.','.','.','.'},{'.','.','Q','.'}}",
                "{\"board\":[[\".\",\"Q\",\".\",\".\"],[\"\",\"\",\"\",\"Q\"],[0,0,0,0],[0,0,1,0]]}",
                "{\"columns\":[2,4,0,3]}",
                "{\"status\":\"OK\",\"n\":4,\"columns\":[[2,4,1,3]],\"board\":[\".Q..\",\"...Q\",\"....\",\"..Q.\"]}"
            })
    void reads(String body) {
        assertThat(read(body)).isEqualTo(".Q../...Q/..../..Q.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 4 1 3\n", "[2,4,1,3]", "{\"columns\":[[2,4,1,3]]}"})
    void readsColumnsAsTheServiceWritesThem(String body) {
        assertThat(read(body)).isEqualTo(".Q../...Q/Q.../..Q.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .Q#./..../..../....  | row 1, column 3 holds '#'
            .Q*./..../..../....  | row 1, column 3 holds '*'
            5/.Q../..../..../.... | 5 rows
            [1,3,0,2]            | 1 row,
            {"columns":[2,4,5,3]} | 4 numbers from 1 to 4
            """)
    void refusesWhatCouldMeanTwoThings(String body, String reason) {
        assertThatThrownBy(() -> read(body.replace('/', '\n'))).hasMessageContaining(reason);
    }
}
