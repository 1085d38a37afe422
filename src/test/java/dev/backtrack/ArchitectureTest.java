package dev.backtrack;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Holds the table of packages in docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.backtrack");
    private static final String WEB = "org.springframework.. org.springdoc.. jakarta.. io.swagger.. com.fasterxml..";
    private static final Map<String, String> MAY_USE = Map.ofEntries(
            Map.entry("search", ""),
            Map.entry("text", ""),
            Map.entry("sudoku.grid", "text"),
            Map.entry("sudoku.format", "sudoku.grid text tools.jackson.. de.siegmar.."),
            Map.entry("sudoku.solve", "sudoku.grid text search"),
            Map.entry("sudoku.logic", "sudoku.grid text search"),
            Map.entry("sudoku.generate", "sudoku.grid sudoku.solve sudoku.logic search"),
            Map.entry("queens", "search"),
            Map.entry("drawing", "org.apache.pdfbox.. org.apache.fontbox.."),
            Map.entry("sudoku.print", "sudoku.grid sudoku.format sudoku.logic sudoku.generate drawing"),
            Map.entry("queens.print", "queens drawing"),
            Map.entry(
                    "http",
                    "search text org.apache.. org.slf4j.. org.hibernate.. tools.jackson.. io.micrometer.. " + WEB),
            Map.entry("sudoku.web", "sudoku.* drawing search text http de.siegmar.. " + WEB),
            Map.entry("queens.web", "queens queens.print drawing search text http tools.jackson..  " + WEB));

    @Test
    void packagesUseOnlyWhatTheyMay() {
        MAY_USE.forEach((name, allowed) -> classes()
                .that()
                .resideInAPackage("dev.backtrack." + name)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(Arrays.stream((name + " java.. javax.. org.jspecify.. " + allowed).split(" "))
                        .map(other -> other.endsWith("..") ? other : "dev.backtrack." + other)
                        .toArray(String[]::new))
                .check(SOURCE));
    }

    @Test
    void everyPackageIsInTheTable() {
        assertThat(SOURCE.stream().map(type -> type.getPackageName().replaceFirst("dev\\.backtrack\\.?", "")))
                .allMatch(name -> name.isEmpty() || MAY_USE.containsKey(name));
    }

    @Test
    void treesAndControllersAreHidden() {
        classes()
                .that()
                .haveNameMatching(".*\\w(Tree|Controller)")
                .should()
                .bePackagePrivate()
                .check(SOURCE);
    }

    @Test
    void servicesAreFinalAndStateless() {
        classes()
                .that()
                .haveNameMatching(".*\\.(Sudoku|Queens)\\w+(er|or)")
                .should()
                .haveModifier(JavaModifier.FINAL)
                .andShould()
                .haveOnlyFinalFields()
                .check(SOURCE);
    }
}
