/* exported backtrackPlugin */

/** Mends Swagger UI where it mishandles this API. SwaggerUiPlugin.java installs it. */
function backtrackPlugin({ React }) {
  return {
    wrapComponents: {
      responseBody: (Original) => (props) => React.createElement(Original, { ...props, ...replyChanges(props) }),
      RequestBody: (Original) => (props) =>
        React.createElement(Original, { ...props, activeExamplesKey: exampleName(props) }),
    },
    statePlugins: { oas3: { wrapActions: { setRequestContentType: forgettingForms } } },
  };

  function replyChanges({ contentType = "", headers = {} }) {
    // Swagger UI offers a reply's bytes only if it is an attachment, and reads an inline PDF as text.
    if (contentType.startsWith("application/pdf")) {
      const disposition = (headers["content-disposition"] ?? "inline").replace("inline", "attachment");
      return { headers: { ...headers, "content-disposition": disposition } };
    }
    // Swagger UI parses any type with "json" in its name as one JSON value.
    if (contentType.startsWith("application/x-ndjson")) {
      return { contentType: "text/x-lines" };
    }
    return {};
  }

  // Swagger UI keeps the chosen example's name when the media type changes, and makes up a body if the new type has
  // no example of that name.
  function exampleName({ requestBody, contentType, activeExamplesKey }) {
    const examples = requestBody?.getIn(["content", contentType, "examples"]);
    return !examples || examples.has(activeExamplesKey) ? activeExamplesKey : examples.keySeq().first();
  }

  // Swagger UI takes a form for an edit worth keeping, and would show its fields as the text of the next media type.
  function forgettingForms(setType, { oas3Selectors, oas3Actions }) {
    return (change) => {
      const { pathMethod } = change;
      const wasForm = oas3Selectors.requestContentType(...pathMethod) === "multipart/form-data";
      setType(change);
      if (wasForm) oas3Actions.setRequestBodyValue({ value: undefined, pathMethod });
    };
  }
}
